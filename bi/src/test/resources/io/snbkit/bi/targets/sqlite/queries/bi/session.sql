PRAGMA synchronous = OFF;
CREATE TEMP TABLE gone (id INTEGER);
