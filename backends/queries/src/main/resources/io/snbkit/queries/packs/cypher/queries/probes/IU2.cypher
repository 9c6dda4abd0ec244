MATCH (person:Person {id: $personId})-[like:LIKES]->(post:Post {id: $postId})
RETURN person.id, post.id, like.creationDate
