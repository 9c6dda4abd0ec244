MATCH (item:AcidNode {id: $id})
SET item.number = item.number + $value
RETURN item.number
