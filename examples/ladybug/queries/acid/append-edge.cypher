MATCH (:AcidNode {id: $id})-[item:ACID_EDGE]->(:AcidNode {id: $targetId})
SET item.elements = list_append(item.elements, CAST($value AS INT64))
RETURN item.number
