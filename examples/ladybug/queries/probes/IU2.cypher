MATCH (person:Person {id: $personId})-[liked:LIKES]->(post:Message {id: $postId})
RETURN person.id, post.id, liked.creationDate
