:- encoding(utf8).
:- module(prosa_message_mentions,
          [ message_mentions/2,         % +Sentences, -Mentions
            mentioned_pieces/2          % +Message, -Pieces
          ]).

/** <module> The mentions in a message: finding them in its parse, and rewording around them

A parse may be wrong, so a brief form is allowed only where the words beside the field bear it out.
*/

:- use_module('../../context').
:- use_module('../referents').
:- use_module('../../morphology').
:- use_module('../../spelling/enclisis').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module('../messages').
:- use_module(verb_readings).
:- use_module(words, except([word_form/4])).

:- lexicon('syntax/reference').

%!  message_mentions(+Sentences, -Mentions) is det.
%   A sentence is a list of row(Id, Head, Relation, Item). Item is word(Lemma, Tag, Features),
%   value(Shape, Text), or phrase(Field, Look, Nouns) for an entity and its descriptions' nouns.
%   Look is `named` if a spec asks for its name, `marked` inside mark-up, or else `plain`.
%   Mentions are as in referents/3, where the label of a phrase is [Field, Barred].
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
node(Row, Rows, '', propn, [], [mention([Field, Barred], Place)]) :-
    arg(4, Row, phrase(Field, _, _)),
    once(field_place(Row, Rows, Place)),
    findall(Form, barred(Form, Row, Rows, Place), All),
    sort(All, Barred).

% The row before a field, or before its article.
before(row(Id, _, _, _), Rows, Before) :-
    Last is Id - 1,
    memberchk(row(Last, Head, Relation, Item), Rows),
    (   Item = word(o, det, _)
    ->  before(row(Last, _, _, _), Rows, Before)
    ;   Before = row(Last, Head, Relation, Item)
    ).

tagged(row(_, _, _, word(_, Tag, _)), Tags) :-
    memberchk(Tag, Tags).

% A field with words of its own beside it, other than its article and its preposition.
modified(row(Id, _, _, _), Rows, Side) :-
    member(row(Other, Id, Relation, Item), Rows),
    \+ memberchk(Relation, [case, punct, cc, mark, advmod]),
    Item \= word(o, det, _),
    ( Other < Id -> Side = before ; Side = after ).

field_place(row(_, _, Relation, phrase(_, Look, _)), _, naming) :-
    ( Look == named ; Relation == vocative ).
field_place(row(Id, _, _, _), Rows, naming) :-                  % “{ana} venceu”
    aggregate_all(count, ( member(row(Other, _, _, word(Mark, punct, _)), Rows), Other < Id,
                           memberchk(Mark, ['"', '“', '”']) ), Count),
    Count mod 2 =:= 1.
field_place(Row, Rows, naming) :-                               % a nova {loja}, a empresa {loja}
    ( labels(Row, Rows) ; modified(Row, Rows, before), \+ predicated(Row, Rows) ).
field_place(Row, Rows, Place) :-
    owned(Row, Rows, Noun),
    Row = row(_, _, _, phrase(_, Look, Nouns)),
    (   ( memberchk(Noun, Nouns) ; known(kind_of_place(Noun)) )
    ->  Place = naming                                          % o estado do {estado}
    ;   Look == plain, \+ modified(Row, Rows, _)
    ->  Place = possessor
    ).
field_place(_, _, free).

predicated(row(Id, _, _, _), Rows) :-
    memberchk(row(_, Id, cop, _), Rows).

labels(row(Id, Head, Relation, _), Rows) :-
    Head =:= Id - 1,
    memberchk(Relation, [appos, flat, nmod, amod]),
    memberchk(row(Head, _, _, word(_, noun, _)), Rows).

% a *área* desmatada de {estado}
owned(Row, Rows, Noun) :-
    Row = row(_, Head, nmod, _),
    before(Row, Rows, row(De, _, case, word(de, _, _))),
    memberchk(row(Head, _, _, word(Noun, noun, _)), Rows),
    Article is Head - 1,
    memberchk(row(Article, Head, det, word(o, det, _)), Rows),
    Head < De,
    forall(( member(Each, Rows), arg(1, Each, Id), Id > Head, Id < De ), tagged(Each, [adj])).

barred(article, Row, Rows, _) :-
    labels(Row, Rows).
barred(Form, _, _, naming) :-
    member(Form, [description, pronoun, silent]).
barred(Form, Row, Rows, _) :-
    modified(Row, Rows, _),
    member(Form, [pronoun, silent]).
barred(pronoun, Row, Rows, _) :-
    (   arg(3, Row, obj)
    ->  \+ takes_clitic(Row, Rows)
    ;   before(Row, Rows, Verb), tagged(Verb, [verb, aux])      % viu {ana} sair
    ).
barred(silent, Row, Rows, _) :-
    \+ goes_unsaid(Row, Rows).

takes_clitic(Row, Rows) :-
    Row = row(_, Head, _, phrase(_, plain, _)),
    before(Row, Rows, Verb),
    Verb = row(Head, _, _, word(_, verb, Features)),
    before(Verb, Rows, Previous),
    \+ ( Previous = row(_, Head, Relation, word(_, pron, _)), Relation \== nsubj ),
    (   memberchk(verbform(inf), Features)
    ->  true
    ;   memberchk(verbform(fin), Features), \+ tagged(Previous, [punct])
    ).

% No clitic may come to open the sentence.
goes_unsaid(Row, Rows) :-
    Row = row(Id, Head, _, phrase(_, plain, _)),
    Next is Id + 1,
    memberchk(row(Next, _, _, word(_, Tag, _)), Rows),
    memberchk(Tag, [verb, aux, adv]),
    \+ memberchk(row(_, Head, obj, phrase(_, _, _)), Rows),
    \+ ( before(Row, Rows, Previous), tagged(Previous, [verb, aux, adp]) ).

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
