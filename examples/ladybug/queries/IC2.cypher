MATCH (:Person {id: $personId})-[:KNOWS]-(friend:Person)<-[:HAS_CREATOR]-(message:Message)
WHERE message.creationDate < $maxDate OR ($ic2IncludesMaxDate AND message.creationDate = $maxDate)
RETURN friend.id, friend.firstName, friend.lastName, message.id,
  CASE WHEN message.imageFile = '' THEN message.content ELSE message.imageFile END, message.creationDate
ORDER BY message.creationDate DESC, message.id
LIMIT $limit
