MATCH (:AcidNode {id: $id})<-[:ACID_EDGE]-(other:AcidNode)
RETURN other.id
