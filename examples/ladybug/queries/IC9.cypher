MATCH (:Person {id: $personId})-[:KNOWS* SHORTEST 1..2]-(friend:Person)
WHERE friend.id <> $personId
WITH friend
MATCH (friend)<-[:HAS_CREATOR]-(message:Message)
WHERE message.creationDate < $maxDate
RETURN friend.id, friend.firstName, friend.lastName, message.id,
  CASE WHEN message.imageFile = '' THEN message.content ELSE message.imageFile END, message.creationDate
ORDER BY message.creationDate DESC, message.id
LIMIT $limit
