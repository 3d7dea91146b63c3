---@meta
-- What the table asks of TTS. tts/ provides it, and self_test/fake_tts.lua imitates it.

---@class Tts
---@field objects TtsObjects
---@field marks TtsMarks
---@field players TtsPlayers
---@field ui TtsUi
---@field entropy fun(): integer

---@class Observed what TTS reports of an object
---@field id integer
---@field design string
---@field x number
---@field y number
---@field z number
---@field turn number
---@field face_down boolean
---@field tilted boolean
---@field locked boolean
---@field held boolean
---@field hand string?

---@class TtsObjects Objects are known by numbers, and a call for one that is gone does nothing.
---@field list fun(): Observed[] every piece on the table
---@field spawn fun(design: string, pose: Pose, contents: string[]?): integer
---@field is_ready fun(id: integer): boolean whether a new object can be moved yet
---@field glide fun(id: integer, pose: Pose, fast: boolean)
---@field is_gliding fun(id: integer): boolean
---@field put fun(id: integer, pose: Pose) at once, exactly, and locked
---@field unlock fun(id: integer)
---@field release fun(id: integer, locked: boolean) hand it over to the players, for free play
---@field deal fun(id: integer, colour: string)
---@field remove fun(id: integer)
---@field guid fun(id: integer): string?
---@field measure fun(id: integer): { width: number, depth: number, loading: boolean? }?
---@field is_table_flipped fun(): boolean

---@class TtsMarks
---@field show fun(marks: Marks)
---@field repair fun(): boolean put back what carries the marks; true if they are lost

---@class TtsPlayers
---@field list fun(): Person[] anyone whose colour has no seat counts as a spectator
---@field change_colour fun(person: Person, colour: string)
---@field look_at_table fun(colour: string)
---@field tell fun(colour: string?, text: string, loud: boolean?) without a colour, everyone

---@class TtsUi
---@field is_ready fun(): boolean
---@field set fun(id: string, attributes: table<string, string>)
---@field write_note fun(title: string, body: string)
