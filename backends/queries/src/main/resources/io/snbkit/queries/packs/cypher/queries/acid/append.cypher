MATCH (it:SnbkitAcid {id: $id}) SET it.list = it.list + $value RETURN 1
