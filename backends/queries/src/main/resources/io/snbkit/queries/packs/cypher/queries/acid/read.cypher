MATCH (it:SnbkitAcid {id: $id}) RETURN it.value, it.list
