MATCH (:AcidNode {id: $id})<-[item:ACID_EDGE]-(:AcidNode)
SET item.number = item.number + $value
RETURN item.number
