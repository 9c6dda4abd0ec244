MATCH (:SnbkitAcid {id: $id})-[it]->(:SnbkitAcid {id: $targetId}) SET it.value = $value RETURN 1
