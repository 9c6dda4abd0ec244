// A lower bound of 0 gives the length 0 for the same person twice. No row means that there is no path.
MATCH (first:Person {id: $person1Id}), (last:Person {id: $person2Id})
MATCH path = shortestPath((first)-[:KNOWS*0..]-(last))
RETURN length(path)
