MATCH (item:AcidNode {id: $id})
SET item.number = $value
RETURN item.number
