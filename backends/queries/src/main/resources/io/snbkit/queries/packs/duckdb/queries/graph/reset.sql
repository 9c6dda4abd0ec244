DELETE FROM snb_likes WHERE added;
DELETE FROM snb_membership WHERE added;
DELETE FROM snb_knows WHERE added;
DELETE FROM snb_message WHERE added;
DELETE FROM snb_forum WHERE added;
DELETE FROM snb_person WHERE added;
