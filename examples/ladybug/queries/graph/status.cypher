OPTIONAL MATCH (loaded:Loaded)
RETURN 1, loaded.fingerprint
