:- encoding(utf8).
:- module(prosa_inflection,
          [ inflected/3                 % +Node0, +Head, -Node
          ]).

/** <module> The form of a word, once its features are known */

:- use_module('../context').
:- use_module('../morphology').
:- use_module('../morphology/letters', [infinitive_form/1]).
:- use_module('../text').
:- use_module('../tree').
:- use_module('../values/quantities').
:- use_module(pronouns).

:- lexicon('syntax/abbreviations').

%!  inflected(+Node0, +Head, -Node) is det.
%   Node has its word. The article of *a gente* or *o que* becomes a dependent, so that it contracts
%   like any other. A word of the gender `both` is masculine, and tells the speller its feminine.
inflected(Node0, Head, Node) :-
    lemma(Node0, Lemma),
    tag(Node0, Tag),
    (   feature(Node0, gender(both))
    ->  with_gender(masc, Node0, Masculine),
        with_gender(fem, Node0, Feminine),
        written(Masculine, Head, Form, Own),
        written(Feminine, Head, Other, _),
        Marks = [feminine(Other)|Own]
    ;   written(Node0, Head, Form, Marks)
    ),
    (   Tag == pron, words(Form, [First, Second]), known(determiner(o, Articles)),
        memberchk(First, Articles)
    ->  (   selectchk(feminine(Whole), Marks, Rest), words(Whole, [Article, _])
        ->  with_article(First, [feminine(Article)], Node0, Node)
        ;   Rest = Marks,
            with_article(First, [], Node0, Node)
        ),
        word(Node, word(Second, Lemma, Tag, Rest))
    ;   Node = Node0,
        word(Node, word(Form, Lemma, Tag, Marks))
    ).

written(Node, Head, Form, Marks) :-
    lemma(Node, Lemma),
    tag(Node, Tag),
    attributes(Node, Attributes),
    (   Attributes = [_|_],
        ( memberchk(verbatim(yes), Attributes) ; memberchk(frozen(yes), Attributes) )
    ->  Form = Lemma, Marks = Attributes
    ;   feature(Node, abbr(yes)), abbreviated(Lemma, Tag, Node, Form)
    ->  Marks = Attributes
    ;   ( form(Tag, Lemma, Node, Head, Inflected) -> Form = Inflected ; Form = Lemma ),
        (   memberchk(Tag, [verb, aux, pron])
        ->  spelling_marks(Tag, Node, Attributes, Marks)
        ;   Marks = Attributes
        )
    ).

with_article(Form, Marks, Node0, Node) :-
    attributes(Node0, Own),
    append(Marks, Own, Attributes),
    new_node(Form, det, [], [frozen(yes)|Attributes], [], Article),
    relation(Article, det),
    place(Article, place(article, _, _, _)),
    dependents(Node0, Dependents),
    with_dependents([Article|Dependents], Node0, Node).

% form(+Tag, +Lemma, +Node, +Head, -Form): fails where the form is the lemma.
form(verb, Lemma, Node, _, Form) :-
    verb_form(Lemma, Node, Form).
form(aux, Lemma, Node, _, Form) :-
    verb_form(Lemma, Node, Form).
form(noun, Lemma, Node, _, Form) :-
    declined(Lemma, noun, Node, Form).
form(det, Lemma, Node, _, Form) :-
    declined(Lemma, det, Node, Form).
form(adj, Lemma, Node, _, Form) :-
    \+ feature(Node, foreign(yes)),
    (   feature(Node, numtype(ord)), words(Lemma, Words)        % *vigésimas terceiras*
    ->  maplist(declined_adjective(Node), Words, Forms),
        atomic_list_concat(Forms, ' ', Form)
    ;   feature(Node, degree(_))
    ->  features(Node, Features),
        inflect(Lemma, adj, Features, Form)
    ;   declined(Lemma, adj, Node, Form)
    ).
form(adv, Lemma, Node, _, Form) :-
    feature(Node, degree(Degree)),
    inflect(Lemma, adv, [degree(Degree)], Form).
form(pron, Lemma, Node, Head, Form) :-
    (   pronoun_form(Node, Head, Personal)
    ->  Form = Personal
    ;   known(numeral_noun(Lemma, _))
    ->  declined(Lemma, noun, Node, Form)
    ;   declined(Lemma, pron, Node, Form)
    ).
form(num, Lemma, Node, _, Form) :-
    (   known(numeral_noun(Lemma, _))
    ->  declined(Lemma, noun, Node, Form)
    ;   feature(Node, gender(fem)),
        words(Lemma, Words),
        feminine_numeral(Words, Forms),
        atomic_list_concat(Forms, ' ', Form)
    ).

% A treebank may have a participle as its own lemma: *aceito*, *vindo*.
verb_form(Lemma, Node, Form) :-
    (   feature(Node, verbform(part)), lower(Lemma, Lower), \+ infinitive_form(Lower)
    ->  declined(Lemma, adj, Node, Form)
    ;   conjugated(Lemma, Node, Form)
    ).

conjugated(Lemma, Node, Form) :-
    features(Node, Features),
    inflect(Lemma, verb, Features, Form).

% A treebank may tag a participle as a noun or an adjective, with its verb as the lemma.
declined(Lemma, Tag, Node, Form) :-
    agreement(Node, agr(_, OwnGender, OwnNumber)),
    verbal(Node, verbal(VerbForm, _, _, _, _)),
    (   VerbForm == part, infinitive_form(Lemma)
    ->  conjugated(Lemma, Node, Form)
    ;   Tag == noun, OwnGender \== fem, OwnNumber \== plur
    ->  Form = Lemma
    ;   ( OwnGender == fem -> Gender = fem ; Gender = masc ),
        ( OwnNumber == plur -> Number = plur ; Number = sing ),
        inflect(Lemma, Tag, [gender(Gender), number(Number)], Form)
    ).

declined_adjective(Node, Lemma, Form) :-
    declined(Lemma, adj, Node, Form).

% What counts *milhões* stays masculine, and so do decimals: *dois milhões e duzentas mil*.
feminine_numeral([], []).
feminine_numeral([Word|Words], Forms) :-
    (   member(Later, Words), scale_noun(Later)
    ->  Forms = [Word|More],
        feminine_numeral(Words, More)
    ;   Word == vírgula
    ->  Forms = [Word|Words]
    ;   inflect(Word, num, [gender(fem)], Form),
        Forms = [Form|More],
        feminine_numeral(Words, More)
    ).

abbreviated(Lemma, Tag, Node, Form) :-
    lower(Lemma, Lower),
    ( feature(Node, gender(fem)) -> inflect(Lower, Tag, [gender(fem)], Word) ; Word = Lower ),
    known(abbreviation(Word, Singular, Plural)),
    ( feature(Node, number(plur)) -> Short = Plural ; Short = Singular ),
    ( Tag == propn -> capitalised(Short, Form) ; Form = Short ).

% The speller splits a future or a conditional around its pronoun (*dar-lhe-ei*).
spelling_marks(Tag, Node, Attributes, Marks) :-
    verbal(Node, verbal(_, Mood, Tense, _, _)),
    (   Mood == cnd
    ->  Marks = [mood(cnd)|Attributes]
    ;   Tense == fut, Mood \== sub
    ->  Marks = [tense(fut)|Attributes]
    ;   Tag == pron, has_dependent(Node, nummod)                % com nós dois, not *conosco dois*
    ->  Marks = [fuses(no)|Attributes]
    ;   Marks = Attributes
    ).
