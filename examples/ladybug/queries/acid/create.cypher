CREATE (item:AcidNode {id: $id, number: $value})
RETURN item.id
