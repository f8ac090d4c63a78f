:- encoding(utf8).
:- module(prosa_message_mentions,
          [ message_mentions/2,         % +Sentences, -Mentions
            mentioned_pieces/2          % +Message, -Pieces
          ]).

/** <module> The mentions in a message: its parse as a tree, and its wording around their forms */

:- use_module('../../context').
:- use_module('../referents').
:- use_module('../../morphology').
:- use_module('../../spelling/enclisis').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module('../messages').
:- use_module(verb_readings).
:- use_module(words).

%!  message_mentions(+Sentences, -Mentions) is det.
%   A sentence is a list of row(Id, Head, Relation, Item). Item is word(Lemma, Tag, Features),
%   value(Shape, Text), or phrase(Field, Look, Nouns) for an entity and its descriptions' nouns.
%   Look is `named` if a spec asks for its name, `marked` inside mark-up, or else `plain`.
%   Mentions are as in referents/3, where the label of a phrase is its field.
message_mentions(Sentences, Mentions) :-
    maplist(sentence_mentions, Sentences, Mentions).

sentence_mentions(Rows, Mentions) :-
    memberchk(row(Id, 0, Relation, Item), Rows),
    tree(Rows, row(Id, 0, Relation, Item), Tree),
    referents(ids, Tree, Mentions).

tree(Rows, Row, Node) :-
    Row = row(Id, _, Relation, _),
    findall(row(Own, Id, Its, Item), member(row(Own, Id, Its, Item), Rows), Below),
    maplist(tree(Rows), Below, Dependents),
    once(node(Row, Rows, Lemma, Tag, Features, Attributes)),
    new_node(Lemma, Tag, Features, Attributes, Dependents, Node),
    id(Node, Id),
    relation(Node, Relation).

node(row(Id, _, _, word(First, propn, Features)), Rows, Name, propn, Features, []) :-
    findall(Word, member(row(_, Id, flat, word(Word, _, _)), Rows), Words),
    atomic_list_concat([First|Words], ' ', Name).
node(row(_, _, _, word(Lemma, Tag, Features)), _, Lemma, Tag, Features, []).
node(row(_, _, _, value(phrase(Kind, agr(_, Gender, Number), _), Text)), _, Lemma, Tag, Features,
     Attributes) :-
    \+ memberchk(Kind, [amount, governed]),
    findall(Feature, ( member(Feature, [gender(Gender), number(Number)]),
                       \+ arg(1, Feature, written) ), Features),
    (   ( Kind == noun ; Kind = joined(_) )
    ->  Tag = noun, lower(Text, Lower), noun_reading(Lower, Lemma, _, _)
    ;   Tag = propn, Lemma = Text
    ),
    ( Kind = place(_) -> Attributes = [entity(place)] ; Attributes = [] ).
node(row(_, _, _, value(list(_, [phrase(Kind, _, _)|_]), Text)), _, Lemma, Tag, [], Attributes) :-
    Any = phrase(Kind, agr(3, written, written), plain),        % It may be any of its members.
    node(row(_, _, _, value(Any, Text)), _, Lemma, Tag, _, Attributes).
node(row(_, _, _, value(Shape, Text)), _, Text, Tag, [], []) :-
    ( Shape == verbatim -> Tag = x ; Tag = num ).
node(row(_, _, _, phrase(Field, Look, Nouns)), _, '', propn, [], [mention(Field, Place)|Marks]) :-
    ( Look == named -> Place = naming ; true ),
    findall(called(Noun), member(Noun, Nouns), Called),
    ( Look == marked -> Marks = [markup(yes)|Called] ; Marks = Called ).

%!  mentioned_pieces(+Message, -Pieces) is det.
%   As message_pieces/2, for Edits-Tokens-Shapes. An edit is edit(Field, Form, Pronoun), where Form
%   is `silent`, `possessive`, or `pronoun` for an object.
mentioned_pieces(Edits-Template-Shapes, Pieces) :-
    foldl(edited, Edits, Template, Tokens),
    message_pieces(Tokens-Shapes, Pieces).

edited(edit(Field, Form, Pronoun), Tokens0, Tokens) :-
    (   append(Start, [Gap-field(Field, Link, Case)|After], Tokens0),
        reverse(Start, Before0),
        without_field(Form, Pronoun, Gap-field(Field, Link, Case), Before0-After, Before-Rest)
    ->  reverse(Before, Front),
        append(Front, Rest, Tokens)
    ;   Tokens = Tokens0
    ).

without_field(silent, _, Token, Before0-After, [Gap-omitted|Before]-[Markup-Next|Rest]) :-
    ( Before0 = [First|Before], article(First) -> true ; First = Token, Before = Before0 ),
    First = Gap-_,
    After = [Own-Next|Rest],
    findall(markup(Id), member(markup(Id), Own), Markup).
without_field(possessive, Pronoun, _-field(_, _, Case), Before0-After, Before-After) :-
    known(personal_cases(Pronoun, _, _, _, Lemma)),
    Before0 = [_-word(De, _, _)|Phrase],
    ( De == de ; contraction_of(de, _, De) ),
    append(Nominal, [Gap-word(Word, Link, Look)|Earlier], Phrase),
    Nominal \== [],
    ( contraction_of(Preposition, Article, Word) ; Article = Word ),
    determiner_form(Article, o, Gender, Number),
    inflect(Lemma, det, [gender(Gender), number(Number)], Possessive),
    (   var(Preposition)
    ->  Words = [Gap-word(Possessive, Link, Look)]
    ;   Added = word(Possessive, Link, added(Case)),
        (   Preposition == a                                    % *à* sua casa, but *em* sua casa
        ->  Words = [[space]-Added, Gap-word(Word, Link, Look)]
        ;   Words = [[space]-Added, Gap-word(Preposition, frozen, Look)]
        )
    ),
    append([Nominal, Words, Earlier], Before).
without_field(pronoun, Pronoun, _-field(_, _, Case), Before0-After, Before-After) :-
    known(personal_cases(Pronoun, Clitic, _, _, _)),
    ( Before0 = [First|Phrase], article(First) -> true ; Phrase = Before0 ),
    Phrase = [Gap-word(Verb, Link, Look)|Earlier],
    (   Link \= link(_, _), verb_reading(Verb, _, [verbform(inf)], _, _), ends_with(Verb, r)
    ->  with_enclitic(Verb, [], Clitic, Joined),
        Before = [Gap-word(Joined, frozen, Look)|Earlier]
    ;   Added = word(Clitic, frozen, added(Case)),
        once(( append(Front, Markup, Gap), \+ ( member(Each, Markup), Each \= markup(_) ) )),
        Before = [[space|Markup]-word(Verb, Link, Look), Front-Added|Earlier]
    ).

article(_-word(Word, _, _)) :-
    determiner_kind(Word, article).
