MATCH (:AcidNode {id: $id})-[item:ACID_EDGE]->(:AcidNode {id: $targetId})
RETURN item.number, item.elements
