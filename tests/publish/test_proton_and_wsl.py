"""Installing for a TTS that is a Windows program, and reading its saves. The folders are imitated."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.projects import files_under
from tests.publish.support import addresses_in, upload_all
from tts_builder.try_out.asset_finder import AssetFinder
from tts_builder.tts import wsl
from tts_builder.tts.addresses import asset_uses, local_path

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Proton and WSL are seen from Linux")

STEAM = ".local/share/Steam"
NATIVE = ".local/share/Tabletop Simulator"
PREFIX = "steamapps/compatdata/286160/pfx"
USER = f"{PREFIX}/drive_c/users/steamuser"
DATA = "My Games/Tabletop Simulator"
PROTON = f"C:/users/steamuser/Documents/{DATA}"
WSL_2 = r"C:\134 {} 9p rw,noatime,aname=drvfs;path=C:\;uid=1000;symlinkroot=/mnt/,mmap,trans=fd 0 0"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("家 home").resolve()
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setattr(wsl, "MOUNTS", folder / "mounts")
    return folder


@pytest.fixture
def linux():
    if sys.platform != "linux":
        pytest.skip("the usual folders are those of Linux")


def made(folder):
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def link(name, target):
    made(name.parent)
    name.symlink_to(target)
    return name


def program(library, ending="exe"):
    folder = made(library / "steamapps/common/Tabletop Simulator")
    (folder / f"Tabletop Simulator.{ending}").touch()
    return folder


def mount(folder, line=WSL_2):
    escaped = str(made(folder)).replace(" ", r"\040")
    with wsl.MOUNTS.open("a", encoding="utf-8") as table:
        table.write(f"/dev/sdc / ext4 rw 0 0\n{line.format(escaped)}\n")
    return folder


def succeeds(game, *arguments):
    result = game.run(*arguments)
    assert result.exit_code == 0, result.output
    return result.output


def installed_as(game, tts, *options):
    """The data folder as the installed save names it, once `check` has found the save's files."""
    succeeds(game, "install", *options)
    save = tts / "Saves/demo.json"
    assert "0 errors" in succeeds(game, "check", save)
    [folder] = {address.partition("/Mods/ttsbuild/demo/")[0] for address in addresses_in(save)}
    return folder.removeprefix("file:///")


def saved_by_tts(save, rewrite):
    document = json.loads(save.read_bytes())
    for use in asset_uses(document):
        use.holder[use.key] = rewrite(use.address)
    copy = save.with_name("TS_Save_1.json")
    copy.write_text(json.dumps(document), encoding="utf-8")
    return copy


@pytest.mark.parametrize(
    "steam",
    [
        STEAM,
        ".steam/steam",
        ".steam/debian-installation",
        f".var/app/com.valvesoftware.Steam/{STEAM}",
        ".var/app/com.valvesoftware.Steam/data/Steam",
        f"snap/steam/common/{STEAM}",
    ],
)
def test_protons_folder_is_found_in_each_kind_of_steam(game, home, linux, steam):
    assert installed_as(game, made(home / steam / USER / "Documents" / DATA)) == PROTON


@pytest.mark.parametrize(
    ("real", "alias", "named"),
    [
        ("My Documents", None, "My Documents"),
        ("My Documents", "Documents", "Documents"),
        ("Documents", "My Documents", "Documents"),
    ],
)
def test_documents_has_two_names(game, home, linux, real, alias, named):
    tts = made(home / STEAM / USER / real / DATA)
    if alias:
        link(home / STEAM / USER / alias, real)
    assert installed_as(game, tts) == f"C:/users/steamuser/{named}/{DATA}"


@pytest.mark.parametrize("entry", ['"1"\n{{\n"path"\t\t"{}"\n"apps" {{ "286160" "7" }}\n}}', '"1"\t\t"{}"'])
def test_the_library_that_holds_the_game_wins_over_an_old_prefix(game, home, linux, entry):
    library, old = home / "遊戲 disk", made(home / STEAM / USER / "Documents" / DATA)
    program(library)
    text = f'"libraryfolders"\n{{\n"0" {{ "path" "/unplugged" }}\n{entry.format(library)}\n}}'
    (home / STEAM / "steamapps/libraryfolders.vdf").write_text(text, encoding="utf-8")
    assert installed_as(game, made(library / USER / "Documents" / DATA)) == PROTON
    assert files_under(old) == {}


def test_a_damaged_list_of_libraries_is_passed_over(game, home, linux):
    tts = made(home / STEAM / USER / "Documents" / DATA)
    (home / STEAM / "steamapps/libraryfolders.vdf").write_bytes(b'\xff"path" "/a\0b" "path" "/cut')
    assert installed_as(game, tts) == PROTON


@pytest.mark.parametrize("linked", ["neither", "native", "proton"])
@pytest.mark.parametrize("ending", ["exe", "x86_64"])
def test_the_installed_program_decides_between_native_and_proton(game, home, linux, ending, linked):
    native, proton = home / NATIVE, home / STEAM / USER / "Documents" / DATA
    program(home / STEAM, ending)
    for name, folder, other in (("native", native, proton), ("proton", proton, native)):
        link(folder, made(other)) if linked == name else made(folder)
    tts, wanted = (proton, PROTON) if ending == "exe" else (native, str(native))
    assert installed_as(game, tts) == wanted
    if linked != "neither":
        assert installed_as(game, tts, "--tts-dir", native) == wanted


def test_a_named_folder_in_any_prefix_is_on_drive_c(game, home):
    tts = made(home / "別的 prefix/drive_c/users/小 明/Documents" / DATA)
    made(tts / "Mods")
    for name in (tts, link(home / "shortcut", tts), tts / "Mods/..", made(tts / "Saves")):
        assert installed_as(game, tts, "--tts-dir", name) == f"C:/users/小 明/Documents/{DATA}"


def test_a_folder_beside_the_windows_program_is_on_drive_z(game, home):
    for ending, drive in (("exe", "Z:"), ("x86_64", "")):
        tts = made(program(home / f"遊戲 {ending}", ending) / "Tabletop Simulator_Data")
        assert installed_as(game, tts, "--tts-dir", tts) == f"{drive}{tts}"


@pytest.mark.parametrize(
    "line",
    [
        "C: {} drvfs rw,noatime,uid=1000,case=off 0 0",
        r"C:\134 {} drvfs rw,noatime 0 0",
        WSL_2,
        WSL_2.replace(r"C:\134", "drvfs"),
        "drvfsC0 {} virtiofs rw,relatime 0 0",
    ],
)
def test_wsl_finds_the_windows_users_folder_wherever_the_drive_is_mounted(game, home, linux, line):
    drive = mount(home / "win 磁碟/c", line)
    made(drive / "Users/Public/Documents")
    tts = made(drive / "Users/小 明/Documents" / DATA)
    link(drive / "Users/Old Name", "小 明")
    assert installed_as(game, tts) == f"C:/Users/小 明/Documents/{DATA}"


def test_wsl_asks_which_of_two_folders_is_meant(game, home, linux):
    drive = mount(home / "mnt/c")
    first = made(drive / "Users/小明/OneDrive - School/文件" / DATA)
    assert installed_as(game, first) == f"C:/Users/小明/OneDrive - School/文件/{DATA}"
    second = made(drive / "Users/Ann/Documents" / DATA)
    result = game.run("install")
    assert result.exit_code == 2
    assert all(str(words) in result.stderr for words in (first, second, "--tts-dir"))
    assert installed_as(game, second, "--tts-dir", second) == f"C:/Users/Ann/Documents/{DATA}"


def test_wsl_may_mount_one_folder_of_a_drive(game, home):
    line = r"drvfs {} 9p rw,aname=drvfs;path=D:\Steam 遊戲;symlinkroot=/mnt/,mmap 0 0"
    tts = program(mount(home / "games", line))
    assert installed_as(game, tts, "--tts-dir", tts) == "D:/Steam 遊戲/steamapps/common/Tabletop Simulator"


@pytest.mark.parametrize("line", ["/dev/sda2 {} ntfs3 rw 0 0", "C: {} 9p rw,trans=virtio 0 0"])
def test_an_ordinary_mount_is_not_a_windows_drive(game, home, line):
    tts = made(mount(home / "mnt/c", line) / "Users/Ann/Documents" / DATA)
    assert installed_as(game, tts, "--tts-dir", tts) == str(tts)
    assert game.run("install").exit_code == 2


@pytest.fixture(params=["proton", "install folder", "wsl"])
def windows_tts(request, game, home):
    if request.param == "wsl":
        tts = made(mount(home / "mnt/c") / "Users/小 明/Documents" / DATA)
    else:
        tts = made(home / STEAM / USER / "Documents" / DATA)
        if request.param == "install folder":
            tts = program(home / STEAM)
    succeeds(game, "install", "--tts-dir", tts)
    return tts


def test_an_installed_save_runs_and_looks_like_the_built_one(game, windows_tts):
    game.define('[components.board]\nkind = "board"\nsize = [300, 100]\nfront.background = "red"')
    game.build()
    succeeds(game, "install", "--tts-dir", windows_tts)
    moved = shutil.copy(windows_tts / "Saves/demo.json", game.root / "moved.json")
    lua = "print(getObjectsWithTag('board')[1].getBounds().size.x)"
    seen = set()
    for save in (game.save_path, windows_tts / "Saves/demo.json", moved):
        succeeds(game, "picture", save, "out.png", "--size", 64)
        seen.add((succeeds(game, "run", save, "--exec", lua), (game.root / "out.png").read_bytes()))
    assert len(seen) == 1


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda address: "file:///" + address.removeprefix("file:///").replace("/", "\\"),
        lambda address: address.removeprefix("file:///").replace("/", "\\"),
        lambda address: address.replace(" ", "%20").replace("C:", "c:").replace("Z:", "z:"),
    ],
)
def test_a_game_saved_by_tts_has_its_files_and_keeps_them(game, windows_tts, rewrite):
    save = saved_by_tts(windows_tts / "Saves/demo.json", rewrite)
    assert "TS_Save_1.json uses" in succeeds(game, "uninstall", "--tts-dir", windows_tts)
    assert "0 errors" in succeeds(game, "check", save)
    mesh = min(windows_tts.rglob("*.obj"))
    mesh.unlink()
    result = game.run("check", save)
    assert (result.exit_code, result.output.count("missing-file"), mesh.name in result.output) == (1, 1, True)


def test_an_upload_from_there_is_adopted(game, windows_tts):
    save = upload_all(windows_tts / "Saves/demo.json", windows_tts / "Saves/TS_Save_1.json")
    assert "Every asset is hosted" in succeeds(game, "adopt", save)


def test_wine_ignores_case_and_has_further_drives(home):
    picture = made(home / STEAM / USER / "Pictures") / "圖 A.png"
    picture.touch()
    link(home / STEAM / PREFIX / "dosdevices/d:", picture.parent)
    assert local_path("file:///C:/Users/SteamUser/pictures/圖 a.PNG") == picture
    assert local_path(r"D:\圖 A.png").samefile(picture)
    for absent in ("E:/圖 A.png", "C:/users/\0/a.png", f"C:/{'x' * 5000}.png"):
        assert local_path(absent) == Path(absent)


def test_the_named_folder_leads_to_a_prefix_that_steam_does_not_list(game, home):
    tts = made(home / "wine/drive_c/users/ann/Documents" / DATA)
    succeeds(game, "install", "--tts-dir", tts)
    addresses, elsewhere = addresses_in(tts / "Saves/demo.json"), game.root / "moved.json"
    assert set(map(AssetFinder(elsewhere), addresses)) == {None}
    assert set(map(AssetFinder(elsewhere, tts), addresses)) == set(tts.glob("Mods/ttsbuild/demo/demo-*"))
