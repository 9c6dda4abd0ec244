OPTIONAL MATCH (:TagClass {name: $tagClassName})<-[:IS_SUBCLASS_OF*0..]-(class)
WITH collect(class) AS classes
MATCH (:Person {id: $personId})-[:KNOWS]-(friend)
WITH DISTINCT classes, friend
MATCH (friend)<-[:HAS_CREATOR]-(reply:Comment)-[:REPLY_OF]->(:Post)-[:HAS_TAG]->(tag)-[:HAS_TYPE]->(class)
WHERE class IN classes OR $ic12MatchesTagName AND tag.name = $tagClassName
WITH friend, collect(DISTINCT tag.name) AS tagNames, count(DISTINCT reply) AS replies
RETURN friend.id AS id, friend.firstName, friend.lastName, tagNames, replies
ORDER BY replies DESC, id
LIMIT $limit
