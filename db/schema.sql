-- The read-only catalog. It has a row for each kind of part, because every start reads it, and that is several times as
-- fast as a row for each part.
CREATE TABLE shelf (
    kind TEXT PRIMARY KEY,
    -- What finds the parts, a line for each: name, aliases, patterns, chip, "typical" and the size of its facts, between tabs.
    heads TEXT NOT NULL,
    -- Their sheets one after another, with inherited facts written out, as docs/catalog.md describes.
    facts BLOB NOT NULL
) STRICT
