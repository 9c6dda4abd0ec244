MATCH (forum:Forum {id: $forumId})-[membership:HAS_MEMBER]->(person:Person {id: $personId})
RETURN forum.id, person.id, membership.joinDate
