MATCH (source:AcidNode {id: $id}), (target:AcidNode {id: $targetId})
CREATE (source)-[:ACID_EDGE {number: $value}]->(target)
RETURN source.id
