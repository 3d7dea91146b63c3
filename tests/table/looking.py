"""What the tests of the table read off it."""


def shown(driver, colour):
    """The text of each UI element that a colour sees, by its id without the viewer."""
    return {node.id.partition("_")[2]: node.text for node in driver.table.seat(colour).ui() if node.text}


def actions(driver):
    return driver.record["actions"]


def of_design(driver, design):
    return [piece for piece in driver.table.objects if piece.memo == design]


def spot(piece):
    return round(piece.position.x, 2), round(piece.position.z, 2)


def point(driver, place):
    return tuple(round(number, 2) for number in driver.point(place))


def standing(driver):
    """Every piece with its position, its rotation and its lock, whichever object plays it."""
    return sorted(
        (
            piece.memo,
            *(round(n, 1) + 0 for n in piece.position),
            *(round(n) % 360 for n in piece.rotation),
            piece.locked,
        )
        for piece in driver.table.objects
        if piece.memo and not piece.memo.startswith("card.")
    )


def host_does(driver, *names):
    """Open the host's menu if need be, and click these of its buttons."""
    host = driver.table.seats[0].color
    for name in ["open"] * ("open" in shown(driver, host)) + list(names):
        driver.click(host, f"Admin_{name}")


def play(driver, *lines):
    for line in lines:
        driver.play(*line.split(" ", 1))


def count_calls(driver, *names):
    """Counts these functions of UI from now on. Returns a function that reads the counts."""
    listed = ", ".join(f"'{name}'" for name in names)
    driver.table.execute(f"""local real = UI
        UI, counted = setmetatable({{}}, {{ __index = function(_, name) return real[name] end }}), {{}}
        for _, name in ipairs({{ {listed} }}) do
          counted[name] = 0
          UI[name] = function(...) counted[name] = counted[name] + 1 return real[name](...) end
        end""")
    return lambda: driver.table.execute("return counted")
