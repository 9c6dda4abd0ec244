MATCH (item:AcidNode {id: $id})
SET item.elements = list_append(item.elements, CAST($value AS INT64))
RETURN item.number
