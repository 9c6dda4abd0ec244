MATCH (:Person {id: $personId})-[friendship:KNOWS]-(friend:Person)
RETURN friend.id, friend.firstName, friend.lastName, friendship.creationDate
ORDER BY friendship.creationDate DESC, friend.id
