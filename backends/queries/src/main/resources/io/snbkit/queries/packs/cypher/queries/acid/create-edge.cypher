MATCH (from:SnbkitAcid {id: $id}), (to:SnbkitAcid {id: $targetId})
CREATE (from)-[:SNBKIT_ACID {value: $value, list: []}]->(to)
RETURN 1
