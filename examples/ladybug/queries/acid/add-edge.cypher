MATCH (:AcidNode {id: $id})-[item:ACID_EDGE]->(:AcidNode {id: $targetId})
SET item.number = item.number + $value
RETURN item.number
