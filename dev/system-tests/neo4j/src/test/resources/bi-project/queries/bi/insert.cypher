UNWIND $Person AS row CREATE (person:BiPerson) SET person = row;
UNWIND $Forum AS row CREATE (:BiForum {id: row.id, title: row.title});
UNWIND $Post AS row CREATE (post:BiMessage) SET post = row, post.isComment = false;
UNWIND $Comment AS row CREATE (comment:BiMessage) SET comment = row, comment.isComment = true;

UNWIND $Person_knows_Person AS row
MATCH (one:BiPerson {id: row.Person1Id}), (other:BiPerson {id: row.Person2Id}) CREATE (one)-[:BI_KNOWS]->(other);
UNWIND $Forum_hasModerator_Person AS row
MATCH (forum:BiForum {id: row.ForumId}), (person:BiPerson {id: row.PersonId}) CREATE (person)-[:MODERATES]->(forum);
UNWIND $Post AS row
MATCH (post:BiMessage {id: row.id}), (person:BiPerson {id: row.CreatorPersonId}), (forum:BiForum {id: row.ContainerForumId})
CREATE (person)-[:WROTE]->(post), (forum)-[:HOLDS]->(post);
UNWIND $Comment AS row
MATCH (comment:BiMessage {id: row.id}), (person:BiPerson {id: row.CreatorPersonId}),
  (parent:BiMessage {id: coalesce(row.ParentPostId, row.ParentCommentId)})
CREATE (person)-[:WROTE]->(comment), (parent)-[:HOLDS]->(comment);
