MATCH (it:SnbkitAcid {id: $id}) SET it.value = it.value + $value RETURN 1
