CREATE INDEX snbkit_acid_id IF NOT EXISTS FOR (n:SnbkitAcid) ON (n.id);
CALL db.awaitIndex('snbkit_acid_id');
