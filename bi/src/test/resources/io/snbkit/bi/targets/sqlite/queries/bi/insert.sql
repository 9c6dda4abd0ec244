INSERT INTO person VALUES (:Person.id, :Person.firstName, :Person.lastName);
INSERT INTO forum VALUES (:Forum.id, :Forum.title, :Forum.ModeratorPersonId);
INSERT INTO message VALUES (:Post.id, :Post.creationDate, :Post.content, :Post.length, :Post.language,
  :Post.CreatorPersonId, :Post.ContainerForumId, NULL);
INSERT INTO message VALUES (:Comment.id, :Comment.creationDate, :Comment.content, :Comment.length, NULL,
  :Comment.CreatorPersonId, NULL, coalesce(:Comment.ParentPostId, :Comment.ParentCommentId));
INSERT INTO knows VALUES (:Person_knows_Person.Person1Id, :Person_knows_Person.Person2Id);
