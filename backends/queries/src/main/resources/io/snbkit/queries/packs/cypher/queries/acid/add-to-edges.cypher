MATCH (:SnbkitAcid {id: $id})<-[edge]-() SET edge.value = edge.value + $value RETURN 1
