MATCH (:Person {id: $personId})-[friendship:KNOWS]-(friend)
RETURN friend.id AS id, friend.firstName, friend.lastName, friendship.creationDate AS date
ORDER BY date DESC, id
