"""What the author pastes into the Workshop's upload form."""

from tts_builder.project.definition.load import LoadedDefinition


def workshop_texts(loaded: LoadedDefinition) -> dict[str, str]:
    """One file for each language, by its name."""
    definition, catalogue = loaded.definition, loaded.catalogue
    fewest, most = definition.players or (len(definition.seats), len(definition.seats))
    counts = dict.fromkeys(str(count) if count <= 4 else "4+" for count in range(fewest, most + 1))
    texts = {}
    for language in definition.languages:
        words = {key: entry[language].strip() for key, entry in catalogue.items()}
        sections = {
            "title": words["title"],
            "description": "\n\n".join(filter(None, [words["description"], words["credit"]])),
            "tags": ", ".join(definition.tags),
            "players": ", ".join(counts),
        }
        parts = (f"== {words[f'art.workshop.{name}']} ==\n{text}\n" for name, text in sections.items())
        texts[f"workshop.{language}.txt"] = "\n".join(parts)
    return texts
