-- The Lua side of the API: handles, each script's globals, and values that pass between scripts.
local python, sources = ...
local text_of, set_metatable = moonsharp.tostring, moonsharp.setmetatable
local FOREIGN = "Attempt to perform operations with resources owned by different scripts"
local LOG_DEPTH = 4

local bridge = { ids = {}, shared = {}, rawget = rawget, rawset = rawset }
local ids = bridge.ids
local environments, order = {}, {}
local events, defined = {}, {} -- the names that `listeners` has been asked, and which of them each script had
local class_names = setmetatable({}, { __mode = "k" })

local origins = setmetatable({}, { __mode = "k" }) -- of copies that lost a metatable

local of_api = setmetatable({}, { __mode = "k" }) -- functions that belong to no script, and so can pass

bridge.remembering = sources.answers

-- A handle's metatable leads to a table of the methods that it has been asked for, and that table to Python.
local Methods = {}
local states = {} -- by table of methods
local class_methods = {} -- by the name of a class, and then by key

local function add_method(methods, key, found)
    local id, invoke = states[methods].id, found.invoke
    local method = found.only_reads and bridge.remembering(invoke, id)
        or function(...)
            return invoke(id, ...)
        end
    methods[key], of_api[method] = method, true
    return method
end

function Methods.__index(methods, key)
    local state = states[methods]
    local of_class = state.of_class
    if not of_class[key] then
        state.variable = state.variable
            or bridge.remembering(function(id, name)
                local value, invoke, only_reads = python.index(id, name)
                if invoke then
                    of_class[name] = { invoke = invoke, only_reads = only_reads }
                end
                return value
            end, state.id)
        local value = state.variable(key)
        if not of_class[key] then
            return value
        end
    end
    return add_method(methods, key, of_class[key])
end

local function assign(handle, key, value)
    python.assign(ids[handle], key, value)
end

local function handle_text(handle)
    return python.describe(handle)
end

function bridge.new_handle(id, class)
    local methods = setmetatable({}, Methods)
    local handle = moonsharp.userdata({ __index = methods, __newindex = assign, __tostring = handle_text })
    class_methods[class] = class_methods[class] or {}
    ids[handle], states[methods] = id, { id = id, of_class = class_methods[class] }
    return handle
end

---A supplied function is given its object first, whether a script calls it with a dot or a colon.
function bridge.bind(value, owner)
    if owner == nil or type(value) ~= "function" then
        return value
    end
    return function(...)
        return value(owner, select(rawequal((...), owner) and 2 or 1, ...))
    end
end

bridge.kill = moonsharp.kill
bridge.text_of = text_of

local function print(...)
    local parts = table.pack(...)
    for index = 1, parts.n do
        parts[index] = text_of(parts[index])
    end
    python.print(table.concat(parts, "\t"))
end

local function describe(value, separator, indent, depth)
    if type(value) ~= "table" or depth > LOG_DEPTH then
        return text_of(value)
    end
    local lines = {}
    for index, key in ipairs(moonsharp.keys(value)) do
        local item = rawget(value, key)
        local gap = type(item) == "table" and depth < LOG_DEPTH and separator or " "
        local name = string.rep(indent, depth - 1) .. text_of(key)
        lines[index] = name .. ":" .. gap .. describe(item, separator, indent, depth + 1)
    end
    return table.concat(lines, separator)
end

local function log_string(value, label, _, concise)
    local separator = concise and " " or "\n"
    local heading = label and label ~= "" and text_of(label) .. separator or ""
    return heading .. describe(value, separator, concise and "" or "   ", 1)
end

local function log(value, label)
    python.log(log_string(value, label))
    return true
end

function bridge.collect(expected_ids, on_finished, on_add, on_error)
    local collector, expected, missing = {}, {}, 0
    function collector.reset()
        collector.results, expected, missing = {}, {}, #expected_ids
        for _, id in ipairs(expected_ids) do
            expected[id] = true
        end
    end
    function collector.add(_, id, ...)
        if not expected[id] then
            local cause = expected[id] == nil and bridge.shared.Wait.COLLECT_UNKNOWN
            return on_error and on_error(cause or bridge.shared.Wait.COLLECT_DUPLICATE, id, ...)
        end
        expected[id], missing = false, missing - 1
        collector.results[id] = select("#", ...) > 1 and { ... } or ...
        if on_add then
            on_add(id, ...)
        end
        return missing == 0 and on_finished(collector.results) or nil
    end
    collector.reset()
    return collector
end

---Fills a new script's globals, and returns its own Vector and Color.
function bridge.furnish(number, environment, owner)
    for name, value in pairs(bridge.shared) do
        environment[name] = value
    end
    local Vector, Color = sources.vector(), sources.color()
    class_names[Vector], class_names[Color] = "Vector", "Color"
    environment.Vector, environment.vector = Vector, Vector.new
    environment.Color, environment.color = Color, Color.new
    environment.JSON, environment.self = sources.json(), owner
    environment.print, environment.log, environment.logString = print, log, log_string
    for _, value in pairs(environment) do
        of_api[value] = type(value) == "function" or nil
    end
    environments[number], order[#order + 1], defined[number] = environment, number, {}
    return { Vector = Vector, Color = Color }, Vector
end

function bridge.forget(number)
    environments[number], defined[number] = nil, nil
    for index = #order, 1, -1 do
        if order[index] == number then
            table.remove(order, index)
        end
    end
end

---The numbers of the scripts that define any of these functions.
function bridge.listeners(...)
    local names, found = { ... }, {}
    for index = 1, #names do
        if not events[names[index]] then
            events[names[index]], events[#events + 1] = true, names[index]
        end
    end
    for _, number in ipairs(order) do
        local listens = false
        for index = 1, #names do
            local name = names[index]
            local has = type(rawget(environments[number], name)) == "function"
            listens, defined[number][name] = listens or has, has or nil
        end
        found[#found + 1] = listens and number or nil
    end
    return found
end

---Whether a script has gained or lost a function that `listeners` has looked for.
function bridge.has_other_handlers(number)
    local environment, had, differs = environments[number], defined[number], false
    if environment then
        for index = 1, #events do
            local name = events[index]
            local value = rawget(environment, name)
            local has = value ~= nil and type(value) == "function" or nil
            if has ~= had[name] then
                differs, had[name] = true, has
            end
        end
    end
    return differs
end

function bridge.new_vector(class, x, y, z)
    return setmetatable({ x = x, y = y, z = z }, class)
end

function bridge.new_color(classes, ...)
    local color = moonsharp.table()
    for index, key in ipairs({ "r", "g", "b", "a" }) do
        color[key] = select(index, ...)
    end
    return set_metatable(color, classes.Color)
end

---A list of unknown length. Any place in it gives `at(index)`, but counting it finds nothing.
function bridge.unknown_many(at, counted, longest)
    local function count()
        counted()
        return 0
    end
    local function walk()
        counted()
        return next, {}, nil
    end
    local function item(_, index)
        return type(index) == "number" and index >= 1 and index <= longest and at(index) or nil
    end
    return setmetatable({}, { __index = item, __len = count, __pairs = walk, __ipairs = walk })
end

local function foreign_function()
    moonsharp.fail(FOREIGN)
end

---What one script gets when it asks for another's function.
function bridge.as_foreign(value)
    return of_api[value] and value or foreign_function
end

---A deep copy for another script, which is known by its classes. Only Vector and Color keep their class,
---but with `restore` a copy that comes back to its first script has its metatable again.
function bridge.copy(original, source, classes, restore)
    local parents, same_script = {}, source == classes
    local function copy(value)
        if not (same_script or of_api[value]) and (type(value) == "function" or type(value) == "thread") then
            moonsharp.fail(FOREIGN)
        elseif type(value) ~= "table" then
            return value
        elseif parents[value] then
            moonsharp.fail("a table that contains itself cannot pass between scripts")
        end
        local result = moonsharp.table()
        parents[value] = true
        for _, key in ipairs(moonsharp.keys(value)) do
            result[copy(key)] = copy(rawget(value, key))
        end
        parents[value] = nil
        local metatable, origin = debug.getmetatable(value), origins[value]
        if class_names[metatable] then
            return set_metatable(result, classes[class_names[metatable]])
        elseif restore and origin and origin.script == classes then
            return set_metatable(result, origin.metatable)
        elseif metatable and not moonsharp.is_hidden(metatable) then
            origin = { script = source, metatable = metatable }
        end
        origins[result] = origin
        return result
    end
    return copy(original)
end

return bridge
