MATCH (me:Person {id: $personId})-[:KNOWS*1..2]-(other)
WITH DISTINCT me, other
WHERE other <> me
MATCH (other)<-[membership:HAS_MEMBER]-(forum)
WHERE membership.joinDate > $minDate
WITH forum, collect(other) AS newMembers
OPTIONAL MATCH (forum)-[:CONTAINER_OF]->()-[:HAS_CREATOR]->(author)
WHERE author IN newMembers
WITH forum, count(author) AS posts
ORDER BY posts DESC, forum.id
LIMIT $limit
RETURN forum.title, posts
