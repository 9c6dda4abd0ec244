MATCH (:SnbkitAcid {id: $id})-[it]->(:SnbkitAcid {id: $targetId}) SET it.value = it.value + $value RETURN 1
