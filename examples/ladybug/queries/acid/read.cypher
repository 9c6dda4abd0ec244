MATCH (item:AcidNode {id: $id})
RETURN item.number, item.elements
