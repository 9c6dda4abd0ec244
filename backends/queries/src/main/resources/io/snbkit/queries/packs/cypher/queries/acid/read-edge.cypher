MATCH (:SnbkitAcid {id: $id})-[it]->(:SnbkitAcid {id: $targetId}) RETURN it.value, it.list
