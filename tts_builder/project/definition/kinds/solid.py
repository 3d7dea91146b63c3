"""What the kinds that may have a mesh share."""

from typing import Literal, get_args

from tts_builder.project.definition.faces import FaceSpec
from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.component import ComponentSpec, FacePart
from tts_builder.tts.geometry import ONE
from tts_builder.tts.object_data import MODEL_TYPES, Data

Material = Literal["plastic", "wood", "metal", "cardboard"]  # Each is saved as its place here.


class SolidSpec(ComponentSpec):
    mesh: str | None = None
    """Its 3D shape, written as for a model. Without it, TTS's own bag."""
    texture: FaceSpec | None = None
    """The mesh's texture, drawn 100 mm square."""
    material: Material = "wood"
    """TTS's material, which sets its shine and sound."""

    @property
    def mesh_source(self) -> str | None:
        return self.mesh

    def face_parts(self) -> dict[str, FacePart]:
        return {"texture": FacePart(self.texture, is_texture=True)} if self.texture and self.mesh else {}

    def mesh_body(self, name: str, model_type: str, built: BuiltParts, **keys: int) -> Body:
        assert built.mesh
        return Body.of(name, built.mesh, ONE, {**keys, **custom_mesh(model_type, self.material, built)})


def custom_mesh(model_type: str, material: Material, built: BuiltParts) -> Data:
    mesh = {
        "MeshURL": built.assets["mesh"],
        "DiffuseURL": built.assets.get("texture", ""),
        "NormalURL": "",
        "ColliderURL": built.assets.get("collider", ""),
        "Convex": True,
        "MaterialIndex": get_args(Material).index(material),
        "TypeIndex": MODEL_TYPES.index(model_type),
        "CastShadows": True,
    }
    return {"CustomMesh": mesh}
