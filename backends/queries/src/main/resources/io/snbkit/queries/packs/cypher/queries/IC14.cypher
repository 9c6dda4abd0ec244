MATCH (first:Person {id: $person1Id}), (last:Person {id: $person2Id})
MATCH path = allShortestPaths((first)-[:KNOWS*0..]-(last))
WITH nodes(path) AS persons, [person IN nodes(path) | person.id] AS ids
UNWIND range(0, size(persons) - 1) AS i
// A person may lie on many paths, so the paths are grouped to read that person's replies only once.
WITH persons[i] AS author,
  collect({ids: ids, neighbours: [j IN [i - 1, i + 1] WHERE 0 <= j < size(persons) | persons[j]]}) AS visits
CALL {
  WITH author
  MATCH (author)<-[:HAS_CREATOR]-(:Comment)-[:REPLY_OF]->(parent)
  MATCH (parent)-[:HAS_CREATOR]->(addressee)
  WITH addressee, sum(CASE WHEN parent:Post THEN 1.0 ELSE 0.5 END) AS weight
  RETURN collect(addressee) AS addressees, collect(weight) AS weights
}
UNWIND visits AS visit
RETURN visit.ids AS ids,
  sum(reduce(total = 0.0, k IN [k IN range(0, size(weights) - 1) WHERE addressees[k] IN visit.neighbours] |
    total + weights[k])) AS weight
ORDER BY weight DESC
