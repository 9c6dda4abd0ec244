MATCH (it:SnbkitAcid {id: $id}) SET it.value = $value RETURN 1
