:- encoding(utf8).
:- module(prosa_message_nodes,
          [ nodes/3,                    % +Tokens, +Referents, -Nodes
            referent/4,                 % +Referents, +Field, -Shape, -Agreement
            field/3,                    % +Node, -Field, -Shape
            with_text/3,                % +Text, +Node0, -Node
            added/4,                    % +Word, +Link, +Beside, -Node
            before/3,                   % +Node, +Word, -Nodes
            dropped/3,                  % +Node, +After, -Rest
            without_determiners/3,      % +Lead, +Own, -Phrase
            lead/4,                     % +Before, +Fields, -Lead, -Rest
            kind_of/2                   % +Node, -Kind
          ]).

/** <module> From the tokens of a message to its nodes, and small edits to them

A token is Gap-Item. Gap lists the spaces and mark-up before the item: space(Id), markup(Id), or
`space` for one that was added. Text that does not change is known only by its id. An item is:

  | word(Form, Link, Look)   | Form is in lower case |
  | field(Field, Link, Case) | Field is a number, and Case is that of its sentence |
  | punctuation(Id, Mark)    | |
  | other(Id, Kind)          | a `number`, a `symbol`, a line `break`, an HTML `block`, the `end` |
  | `omitted`                | where an optional part was |

Link is `free`, `frozen`, link(Target, Class), link(gender_of(Target), Class), or `repeats` for the
second field of `{n} ({n:words})`. A target is a field, noun(Text) for a choice, `none` for one that
is not said, or a list of those. Case is `lower`, `capital`, `upper` or like(Word).

The nodes stay in the writer's order. Each has the attributes gap(Gap) and look(Look). A look is:

  | written(Id, Form, Case, Tail)    | Tail is `none`, or tail('(a)', [a]) for *aluno(a)* |
  | added(Case)                      | a word that the template lacks |
  | value(Field, Member, Text, Case) | Text is as in text_place/3 |
  | mark(Id)                         | anything else |

An edit adds an attribute, which hides the old one. The text before a field is walked backwards, so
Before has the nearest node first.
*/

:- use_module('../../context').
:- use_module('../../morphology/letters').
:- use_module('../../tree').
:- use_module(forms).
:- use_module(words).

%!  nodes(+Tokens, +Referents, -Nodes) is det.
%   The linked words of Tokens have their classes. Referents has referent(Shape, Agreement) for each
%   field, whose node shares that agreement.
nodes(Tokens, Referents, Nodes) :-
    phrase(nodes(Tokens, none, Referents), Nodes).

nodes([], _, _) --> [].
nodes([Gap-omitted, Next-Item|Tokens], Previous, Referents, Nodes, Rest) :-
    !,
    append(Gap, Next, Joined),
    nodes([Joined-Item|Tokens], Previous, Referents, [First|Others], Rest),
    with_attribute(vacated, First, Node),
    Nodes = [Node|Others].
nodes([Gap-Item0|Tokens], Previous, Referents) -->
    { linked_article(Item0, Previous, Tokens, Referents, Item) -> true ; Item = Item0 },
    item(Item, Previous, Referents, Gap),
    nodes(Tokens, Item, Referents).

%!  referent(+Referents, +Field, -Shape, -Agreement) is det.
referent(Referents, Field, Shape, Agreement) :-
    succ(Field, Place),
    arg(Place, Referents, referent(Shape, Agreement)).

% An article before a place, a weekday or a time is linked, whether or not it was marked.
linked_article(word(Word, free, Look), Previous, [_-field(Field, _, _)|_], Referents,
               word(Word, link(Field, determiner), Look)) :-
    referent(Referents, Field, Shape, _),
    brings_article(Shape),
    (   Word == a
    ->  Previous = word(Preposition, _, _), preposition(Preposition)
    ;   ( contraction_of(_, Article, Word) -> true ; Article = Word ),
        determiner_kind(Article, article)
    ).

brings_article(phrase(place(_), _, _)).
brings_article(phrase(governed, _, _)).
brings_article(list(_, [Shape|_])) :- brings_article(Shape).

item(word(Word, Stated, Look), Previous, Referents, Gap) -->
    {   Stated = link(Field, Class), integer(Field), referent(Referents, Field, Shape, _),
        class_for(Shape, Previous, Class, Word, Own)
    ->  Link = link(Field, Own)
    ;   Link = Stated
    },
    word_nodes(Word, Link, Previous, [gap(Gap), look(Look)]).
item(field(Field, Link, Case), _, Referents, Gap) -->
    { referent(Referents, Field, Shape, Agreement),
      Attributes = [gap(Gap), shape(Shape), followers(_)|Own] },
    (   { Link = link(Target, _), Shape = adjective(Gender, Number) }
    ->  { Own = [look(value(Field, 0, agreeing(adjective), Case))],
          linked_node(x, adj, [], link(Target, adjective), written(x, Gender, Number), Attributes,
                      Node) }
    ;   { ( Link = link(_, _), Shape \== ordinal -> Its = free ; Its = Link ),
          Own = [look(value(Field, 0, whole, Case)), link(Its)],
          new_node(x, propn, [], Attributes, [], Node),
          agreement(Node, Agreement) }
    ),
    [Node].
item(punctuation(Id, Mark), _, _, Gap) -->
    { new_node(Mark, punct, [], [gap(Gap), look(mark(Id))], [], Node) },
    [Node].
item(other(Id, Kind), _, _, Gap) -->
    { new_node(Kind, sym, [], [gap(Gap), look(mark(Id))], [], Node) },
    [Node].

% What a field holds may settle the class of its word: 2 *chaves*; a *credora*.
class_for(number(_, _), field(_, _, _), adjective, Word, noun) :-
    known(noun(Word, _)).
class_for(list(_, [Shape|_]), Previous, Class, Word, Own) :-
    class_for(Shape, Previous, Class, Word, Own).
class_for(phrase(Kind, _, _), _, Class, Word, title) :-
    memberchk(Class, [noun, adjective]),
    word_reading(Class, Word, reading(Lemma, noun, [gender(_)], _, _)),
    ( Kind == person ; Kind \== noun, ends_in(Lemma, [or, ado, ário]) ),
    \+ ends_in(Lemma, [mento]).

%!  field(+Node, -Field, -Shape) is semidet.
field(Node, Field, Shape) :-
    attribute(Node, look(Look)),
    Look = value(Field, _, _, _),
    attribute(Node, shape(Own)),
    Shape = Own.

%!  with_text(+Text, +Node0, -Node) is det.
%   A field that prints another of its value's texts.
with_text(Text, Node0, Node) :-
    attribute(Node0, look(value(Field, Member, _, Case))),
    with_attribute(look(value(Field, Member, Text, Case)), Node0, Node).

%!  added(+Word, +Link, +Beside, -Node) is det.
%   A word that the template lacks, after a space. It is in capitals if Beside is a field in a
%   sentence in capitals.
added(Word, Link, Beside, Node) :-
    ( attribute(Beside, look(value(_, _, _, upper))) -> Case = upper ; Case = lower ),
    phrase(word_nodes(Word, Link, none, [gap([space]), look(added(Case))]), [Node]).

%!  before(+Node, +Word, -Nodes) is det.
%   Word comes before Node, and outside the mark-up around it: na <b>Bahia</b>.
before(Node0, Word0, [Word, Node]) :-
    attribute(Node0, gap(Gap)),
    once(( append(Front, Markup, Gap), maplist(is_markup, Markup) )),
    with_attribute(gap(Front), Word0, Word),
    with_attribute(gap([space|Markup]), Node0, Node).

is_markup(markup(_)).

%!  dropped(+Node, +After, -Rest) is det.
%   Rest is After, which takes the place of Node. Mark-up stays, and so does a sentence's capital.
dropped(Node, [Next0|After], [Next|After]) :-
    attribute(Node, gap(Gap)),
    attribute(Next0, gap(Own)),
    (   Gap == [space], memberchk(space(_), Own)
    ->  Joined = Own
    ;   include(is_markup, Own, Markup),
        append(Gap, Markup, Joined)
    ),
    with_attribute(gap(Joined), Next0, Moved),
    attribute(Node, look(Look)),
    (   Look = written(_, _, lower, _), \+ attribute(Node, vacated)
    ->  Next = Moved
    ;   with_attribute(vacated, Moved, Next)
    ).

%!  without_determiners(+Lead, +Own, -Phrase) is det.
%   Phrase is Lead and then Own, which has a determiner that replaces those of Lead.
without_determiners([Node|Lead], Own, Phrase) :-
    kind_of(Node, _),
    !,
    without_determiners(Lead, Own, Rest),
    dropped(Node, Rest, Phrase).
without_determiners(Lead, Own, Phrase) :-
    append(Lead, Own, Phrase).

%!  lead(+Before, +Fields, -Lead, -Rest) is det.
%   Lead is the determiners and modifiers of Fields that stand right before them, in their order.
lead(Before, Fields, Lead, Rest) :-
    lead(Before, Fields, [], Lead, Rest).

lead([Node|Before], Fields, Nearer, Lead, Rest) :-
    linked(Node, Field, Class),
    memberchk(Field, Fields),
    memberchk(Class, [determiner, adjective, noun]),
    \+ tag(Node, pron),
    (   Nearer = [Next|_], kind_of(Next, Kind), memberchk(Kind, [article, definite, indefinite])
    ->  kind_of(Node, total)                    % in *foi enviado o*, the participle is outside
    ;   true
    ),
    \+ ( Class == adjective, Before = [Verb|_], linked(Verb, Field, verb) ),
    !,
    lead(Before, Fields, [Node|Nearer], Lead, Rest).
lead(Rest, _, Lead, Lead, Rest).

%!  kind_of(+Node, -Kind) is semidet.
%   Node is a linked determiner of this Kind, as in determiner_kind/2.
kind_of(Node, Kind) :-
    linked(Node, _, determiner),
    tag(Node, det),
    lemma(Node, Lemma),
    determiner_kind(Lemma, Found),
    Kind = Found.
