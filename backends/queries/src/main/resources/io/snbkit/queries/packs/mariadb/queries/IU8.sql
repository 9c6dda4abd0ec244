-- The lower id goes first, so that the same pair sent from both ends at once cannot deadlock.
INSERT INTO snb_knows (person_id, friend_id, creation_date)
VALUES (least(:person1Id, :person2Id), greatest(:person1Id, :person2Id), :creationDate),
  (greatest(:person1Id, :person2Id), least(:person1Id, :person2Id), :creationDate)
