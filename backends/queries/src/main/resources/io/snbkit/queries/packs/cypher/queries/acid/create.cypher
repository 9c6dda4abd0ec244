CREATE (:SnbkitAcid {id: $id, value: $value, list: []}) RETURN 1
