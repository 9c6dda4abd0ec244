MATCH (:SnbkitAcid {id: $id})-->(other) RETURN other.id
