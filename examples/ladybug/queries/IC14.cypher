// A path's nodes leave out both ends. Each reply between neighbours counts, in either direction.
MATCH (one:Person {id: $person1Id})-[path:KNOWS* ALL SHORTEST 1..30000]-(other:Person {id: $person2Id})
WHERE other.id <> $person1Id
WITH list_append(list_prepend(properties(nodes(path), 'id'), one.id), other.id) AS ids
UNWIND range(1, size(ids) - 1) AS hop
UNWIND [[ids[hop], ids[hop + 1]], [ids[hop + 1], ids[hop]]] AS pair
WITH ids, pair[1] AS replierId, pair[2] AS authorId
OPTIONAL MATCH (replier:Person)<-[:HAS_CREATOR]-(:Message)-[:REPLY_OF]->(parent:Message)-[:HAS_CREATOR]->(author:Person)
WHERE replier.id = replierId AND author.id = authorId
RETURN ids, sum(CASE WHEN parent.id IS NULL THEN 0.0 WHEN parent.isPost THEN 1.0 ELSE 0.5 END) AS weight
ORDER BY weight DESC
UNION ALL
MATCH (person:Person {id: $person1Id})
WHERE person.id = $person2Id
RETURN [person.id] AS ids, 0.0 AS weight
