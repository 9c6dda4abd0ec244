MATCH (:SnbkitAcid {id: $id})-[it]->(:SnbkitAcid {id: $targetId}) SET it.list = it.list + $value RETURN 1
