:- encoding(utf8).
:- module(prosa_message_writing,
          [ written/2                   % +Nodes, -Pieces
          ]).

/** <module> From a message's nodes to its pieces

The speller contracts the words and capitalises the first of each sentence. Then the writer's own
spaces, mark-up and spelling go back wherever nothing changed. A value is spelt as the letter x,
which shows whether it takes a capital.
*/

:- use_module('../../context').
:- use_module('../../morphology').
:- use_module('../../morphology/counts').
:- use_module('../../morphology/letters').
:- use_module('../../spelling/spelling').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module(forms).
:- use_module(nodes).
:- use_module(values).

%!  written(+Nodes, -Pieces) is det.
%   A piece is the id of some text of the template, new text, or [Field, Index, Case].
written(Nodes, Pieces) :-
    phrase(words(Nodes, []), Words),
    spell(words, Words, Spelt),
    foldl(pieces, Spelt, Pieces, []).

words([], _) --> [].
% A pronoun follows the new ending of its verb: *enviou-o*, *enviaram-no*.
words([Hyphen, Pronoun|After], [Verb|Before]) -->
    { lemma(Hyphen, -), linked(Verb, _, verb),
      attribute(Hyphen, gap([])), attribute(Pronoun, gap([])),
      inflected_word(Pronoun, word(Form, Lemma, _, Marks)),
      ( known(enclitic_form(Form, Clitic)) -> true ; known(weak_pronoun(Form)), Clitic = Form ) },
    !,
    [word(Clitic, Lemma, pron, [clitic(after)|Marks])],
    words(After, [Pronoun, Verb|Before]).
words([Node|After], Before) -->
    { attribute(Node, look(Look)), once(word(Look, Node, Before, After, Word)) },
    [Word],
    words(After, [Node|Before]).

% To the speller, a `punct` may stand before a sentence's first word, and a `sym` may not.
word(mark(Id), Node, Before, After, word('', '', Tag, [gap(Gap), look(Look)|Ends])) :-
    lemma(Node, Mark),
    attribute(Node, gap(Gap)),
    (   Mark == '.', Before = [Value|_], field(Value, _, phrase(_, _, abbreviated)),
        \+ memberchk(space(_), Gap)
    ->  Look = mark(none)                                       % Alfa Ltda.
    ;   Look = mark(Id)
    ),
    ( ends_sentence(Mark, Before, After) -> Ends = [ends(sentence)] ; Ends = [] ),
    (   ( tag(Node, sym), Mark \== number ; known(opens_line(Mark)) ; encloses(Mark) )
    ->  Tag = punct
    ;   Tag = sym
    ).
word(Look, Node, Before, After, word(Form, Lemma, Tag, Marks)) :-
    inflected_word(Node, word(Form, Lemma, Tag, Own)),
    (   keeps_case(Look, Node, Before, After)
    ->  Marks = [node(Node), capital(no)|Own]
    ;   Marks = [node(Node)|Own]
    ).

ends_sentence(block, _, _).
ends_sentence(break, [Previous|Before], _) :-                   % a blank line, but not after *Olá,*
    lemma(Previous, break),
    once(( member(Last, Before), \+ lemma(Last, break) )),
    lemma(Last, Mark),
    \+ known(separator(Mark)).
ends_sentence(Mark, Before, [Next|_]) :-
    known(sentence_mark(Mark)),
    attribute(Next, gap(Gap)),
    ( memberchk(space(_), Gap) ; lemma(Next, break) ; lemma(Next, Closing), encloses(Closing) ),
    \+ ( Mark == '.', Before = [Previous|_], abbreviated(Previous) ).

encloses(Mark) :-
    ( quotation_mark(Mark) ; Mark == ')' ),
    !.

quotation_mark(Mark) :-
    ( known(mark(Mark, quote)) ; memberchk(Mark, ['“', '”', '‘', '’', '«', '»']) ),
    !.

abbreviated(Node) :-
    (   feature(Node, abbr(yes))
    ;   written_word(Node, Word), atom_concat(Word, '.', Short),
        member(Fact, [abbreviation(_, Short, _), abbreviation(_, _, Short), short_word(Word)]),
        known(Fact)
    ),
    !.

keeps_case(written(_, _, Case, _), Node, _, _) :-
    ( Case \== lower ; \+ attribute(Node, vacated) ).
keeps_case(value(_, _, _, _), Node, _, _) :-
    field(Node, _, Shape),
    ( Shape == verbatim ; Shape = phrase(_, _, lower) ).
keeps_case(value(_, _, _, _), _, [Opening|_], [Closing|_]) :-   % “{busca}”
    maplist(lemma, [Opening, Closing], Marks),
    maplist(quotation_mark, Marks).

pieces(word(Form, _, _, Marks)) -->
    { memberchk(gap(Gap), Marks), memberchk(look(Look), Marks) },
    gap(Gap),
    piece(Look, Form, Marks),
    (   { memberchk(joined(_, Second), Marks), memberchk(gap(Between), Second) }
    ->  { findall(markup(Id), member(markup(Id), Between), Markup) },
        gap(Markup)
    ;   []
    ).

gap([]) --> [].
gap([Each|Gap]) --> ( { Each == space } -> [' '] ; { arg(1, Each, Id) }, [Id] ), gap(Gap).

piece(mark(Id), _, _) -->
    ( { Id == none } -> [] ; [Id] ).
piece(added(Case), Form, _) -->
    { cased(Case, Form, Text) },
    [Text].
piece(written(Id, Word, Own, Tail), Form, Marks) -->
    (   { Form == Word }
    ->  [Id]
    ;   { ( acronym_case(Own, Word, Form, Marks, Case) -> true ; Case = Own ),
          cased(Case, Form, Text) },
        [Text],
        ( { Tail = tail(Kept, _) } -> [Kept] ; [] )
    ).
piece(value(Field, Member, Text, Around), Form, Marks) -->
    { memberchk(node(Node), Marks), lower(Form, Lower) },
    (   { memberchk(given(Pronoun), Marks), Lower \== Pronoun }                 % para *mim*
    ->  piece(added(Around), Form, Marks)
    ;   { once(( value_text(Text, Node, Name), text_place(Member, Name, Index) )),
          field(Node, _, Shape),
          (   Around == upper, worded(Shape) -> Case = upper
          ;   Form == Lower -> Case = given
          ;   Case = capital
          ) },
        [[Field, Index, Case]]
    ).

value_text(agreeing(Class), Node, Name) :-
    agreement(Node, agr(_, Gender, Number)),
    (   attribute(Node, written(_, Gender, Number)), Class == adjective
    ->  Name = whole
    ;   Name =.. [Class, Gender, Number]
    ).
value_text(Name, _, Name).

% In a template in capitals, what Prosa worded is in capitals, and the user's text is as given.
worded(Shape) :-
    memberchk(Shape, [number(_, _), ordinal, phrase(governed, _, _), phrase(amount, _, _)]).

% *CPF* gives *CPFs*, though *DIA* gives *DIAS*, and so does a rare word that is too long for one.
acronym_case(upper, Word, Form, Marks, like(Plural)) :-
    memberchk(link(link(_, noun)), Marks),
    count(Word, noun, Count), Count < 200,
    upper(Word, Acronym),
    inflect(Acronym, noun, [number(plur)], Plural),
    lower(Plural, Form).

cased(lower, Word, Word).
cased(capital, Word, Cased) :-
    ( sub_atom(Word, 1, 1, _, '(') -> upper(Word, Cased) ; capitalised(Word, Cased) ).  % O(A)
cased(upper, Word, Cased) :- upper(Word, Cased).
cased(like(Model), Word, Cased) :-                              % Diretora-Geral
    (   maplist(parts, [Model, Word], [Models, Words]), maplist(recased, Models, Words, Parts)
    ->  atomic_list_concat(Parts, -, Cased)
    ;   recased(Model, Word, Cased)
    ).

parts(Word, Parts) :-
    atomic_list_concat(Parts, -, Word).
