"""What happens in one frame, in order."""

from functools import partial

from tts_builder.emulator.simulation import containers
from tts_builder.emulator.simulation.world import World
from tts_builder.emulator.state.clock import FRAMES_PER_SECOND, PHYSICS_TICKS_PER_SECOND
from tts_builder.emulator.state.objects import Object

_CHECKPOINT_FRAMES = 10 * FRAMES_PER_SECOND


def step(world: World) -> None:
    world.watchdog.restart()
    if not world.watchdog.halted:
        world.bury()
    world.clock.frame += 1
    if world.watchdog.halted:
        return
    frame = world.clock.frame
    world.motion.step(partial(_land, world))
    if world.zones.moved:
        world.zones.update()
    ticks = PHYSICS_TICKS_PER_SECOND / FRAMES_PER_SECOND
    world.scripts.every_frame(physics_ticks=int(frame * ticks) - int((frame - 1) * ticks))
    world.clock.run_due()
    if frame % _CHECKPOINT_FRAMES == 0 and frame >= world.checkpoints_blocked_until:
        world.checkpoints.append(world.save())
    world.bury()


def _land(world: World, obj: Object) -> None:
    world.watchdog.check()
    if hand := world.zones.hand_holding(obj):
        world.zones.fan_out(hand)
        return
    below, height = world.motion.surface_under(obj)
    if not (below and containers.absorb(world, below, obj)):
        world.motion.rest_on(obj, below, height)
